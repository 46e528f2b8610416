"""A stand-in for a school's network: a proxy on the loopback address that knows two hosts and refuses all others.

Under a name other than localhost, a plain http page is no secure context, and lacks the clipboard and more.
The proxy also adds `watcher.js` to each page, because not every driver reports a page's errors.
"""

from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

CARDSIM_HOST = "cardsim.test"
BLOG_HOST = "blog.test"
WATCHER = Path(__file__).with_name("watcher.js")


class School:
    def __init__(self, server_url):
        self.server = urlsplit(server_url).netloc
        self.address = None
        self.page_errors = []

    @Request.application
    def __call__(self, request):
        if request.host == BLOG_HOST:
            return Response(f"<!doctype html><title>Blog</title>{request.args.get('html', '')}", mimetype="text/html")
        if request.host != CARDSIM_HOST:
            return Response(status=403)
        if request.path == "/watcher.js":
            return Response(WATCHER.read_text(), mimetype="text/javascript")
        if request.path == "/page-error":
            self.page_errors.append(request.get_data(as_text=True))
            return Response(status=204)
        return self.forward(request)

    def forward(self, request):
        headers = dict(request.headers)
        is_page = "text/html" in headers.get("Accept", "")
        if is_page:
            headers["Accept-Encoding"] = "identity"
        with closing(HTTPConnection(self.server)) as connection:
            connection.request(request.method, request.full_path, request.get_data(), headers)
            answer = connection.getresponse()
            body = answer.read()
        if is_page:
            body = body.replace(b"</title>", b'</title><script src="/watcher.js"></script>', 1)
        return Response(body, answer.status, answer.getheaders())


class Unlogged(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def school_network(server_url):
    school = School(server_url)
    proxy = make_server("127.0.0.1", 0, school, threaded=True, request_handler=Unlogged)
    school.address = f"127.0.0.1:{proxy.port}"
    Thread(target=proxy.serve_forever, daemon=True).start()
    try:
        yield school
    finally:
        proxy.shutdown()
