"""The admin pages and the admin API. Without an admin token none of it is registered."""
