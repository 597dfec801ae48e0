// @ts-check
// A form is sent once, however often it is pressed. admin.css guards the page that follows.

const PATIENCE = 10_000; // After this the request may have been stopped, so the button works again.

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!button?.closest("form[method=post]:not([role=search])")) return;
  if (button.ariaDisabled) return event.preventDefault();
  button.ariaDisabled = "true"; // `disabled` would drop the focus.
  setTimeout(() => (button.ariaDisabled = null), PATIENCE);
});
