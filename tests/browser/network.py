"""A network that really fails.

Playwright's offline mode and its routes now and then let a request through while a page under a
service worker loads.
"""

import threading

from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

CAPTIVE_PORTAL = Response("<h1>Sign in", 511, mimetype="text/html")


class Network:
    """Its `url` leads to the server."""

    def __init__(self, server_url):
        self.proxy = ProxyMiddleware(None, {"server": {"target": server_url}}, timeout=60)
        self.server = make_server("127.0.0.1", 0, self.answer, threaded=True)
        self.url, self.barred = f"http://127.0.0.1:{self.server.port}", None

    def answer(self, environ, start_response):
        path = environ["PATH_INFO"]
        if self.barred and self.barred in path:
            return CAPTIVE_PORTAL(environ, start_response)
        # By hand, as the middleware's own prefixes cannot match every path.
        forward = self.proxy.proxy_to(self.proxy.targets["/server/"], path, "")
        return forward(environ, start_response)

    def cut(self, visitor):
        visitor.page.context.set_offline(True)
        self.barred = "/"

    def restore(self, visitor, barred=None):
        """A path that has `barred` in it still gets a captive portal's page."""
        self.barred = barred
        visitor.page.context.set_offline(False)

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
