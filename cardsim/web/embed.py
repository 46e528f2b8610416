"""The same pages without their frame. These alone may be shown inside other pages."""

from flask import Blueprint

from cardsim.web import lab, playback, tag

blueprint = Blueprint("embed", __name__, url_prefix="/embed")

blueprint.add_url_rule(f"/{playback.ANY_GAME}", "game", playback.page)
blueprint.add_url_rule("/tag", "tag", tag.page)
blueprint.add_url_rule("/lab", "lab", lab.page)
