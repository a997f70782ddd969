import io

from PIL import Image

from support.camt import Line, camt053
from support.client import Client
from support.pictures import UPRIGHT, encoded, quadrant_colors, quadrants
from support.server import Server


def run_a_campaign(server: Server) -> Client:
    """From the printed set-up link to a gift of 25.00 that the bank's statement books. Returns the campaign's owner."""
    assert server.link.startswith(f"{server.url}/")
    assert server.http.get(server.link).status_code == 200
    operator, guest = server.set_up(), server.guest
    owner = server.sign_up()
    picture = owner.upload("/v1/pictures", encoded(quadrants(2000, 1500), "JPEG"))["id"]
    campaign = owner.start_campaign("A new boat", pictures=[picture])
    reference = guest.give(campaign, 2500, "bank")["bank"]["reference"]

    operator.book(camt053([Line(2500, reference)]))

    assert guest.raised(campaign) == 2500
    assert "A new boat" in guest.send("GET", f"/p/{campaign['id']}").text
    assert quadrant_colors(Image.open(io.BytesIO(guest.download(f"/v1/pictures/{picture}")))) == UPRIGHT
    return owner
