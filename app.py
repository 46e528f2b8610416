"""The WSGI entry: `gunicorn app:app` or `flask run`."""

from cardsim.web import create_app

app = create_app()
