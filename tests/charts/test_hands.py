import plotly.graph_objects as go

from cardsim.beggar import BEGGAR
from cardsim.charts.hands import hand_sizes
from cardsim.core.cards import Deal
from cardsim.core.trace import trace
from tests.reference import CASELLA


def test_a_loop_is_marked_and_drawn_three_times():
    figure = go.Figure(hand_sizes(BEGGAR, trace(BEGGAR, Deal.of(CASELLA), BEGGAR.rules())))
    sizes = figure.data[0].y
    assert sizes[4:66] == sizes[66:128] == sizes[128:190]
    assert [shape.x0 for shape in figure.layout.shapes] == [4, 66, 128]
    assert figure.layout.annotations[0].text == "loop from trick 4, every 62"
