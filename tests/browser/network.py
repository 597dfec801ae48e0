"""A network that really fails.

Playwright's offline mode and its routes now and then let a request through while a page under a
service worker loads.
"""

from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.wrappers import Response

from tests.support.processes import ServerThread

CAPTIVE_PORTAL = Response("<h1>Sign in", 511, mimetype="text/html")


class Network(ServerThread):
    """Its `url` leads to the server."""

    def __init__(self, server_url):
        super().__init__(self.answer, threaded=True)
        self.proxy = ProxyMiddleware(None, {"server": {"target": server_url}}, timeout=60)
        self.barred = None
        self.added_to_html = b""

    def answer(self, environ, start_response):
        path = environ["PATH_INFO"]
        if self.barred and self.barred in path:
            return CAPTIVE_PORTAL(environ, start_response)
        # By hand, as the middleware's own prefixes cannot match every path.
        forward = self.proxy.proxy_to(self.proxy.targets["/server/"], path, "")
        if not self.added_to_html:
            return forward(environ, start_response)
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        reply = Response.from_app(forward, environ, buffered=True)
        if reply.mimetype == "text/html" and reply.status_code == 200:
            reply.data += self.added_to_html
        return reply(environ, start_response)

    def cut(self, visitor):
        visitor.page.context.set_offline(True)
        self.barred = "/"

    def restore(self, visitor, barred=None):
        """A path that has `barred` in it still gets a captive portal's page."""
        self.barred = barred
        visitor.page.context.set_offline(False)
