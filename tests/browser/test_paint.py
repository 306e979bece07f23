"""What reaches the screen. The other tests hide the cards' art, and read only the page's elements."""

from base64 import b64encode

import pytest

from demilune import deal
from tests.support.player import DESKTOP, UPRIGHT, link

# The whole deck, drawn straight from the sprite with none of the table's scripts or styles.
LAY_OUT_THE_DECK = """([art, width]) => {
    const faces = [..."A23456789TJQK"].flatMap(rank => [..."CDHS"].map(suit => rank + suit));
    const sheet = document.createElement("div"), across = Math.floor(innerWidth / width);
    sheet.style.cssText = "position: fixed; inset: 0; z-index: 9999; background: white";
    for (const [at, face] of faces.entries()) {
        sheet.insertAdjacentHTML("beforeend", `<svg viewBox="0 0 100 140" data-model="${face}">
            <use href="#${art}-${face}"/></svg>`);
        sheet.lastChild.style.cssText = `position: absolute; background: white;
            width: ${width}px; height: ${width * 1.4}px; color: ${/[DH]/.test(face[1]) ? "#c22" : "#222"};
            left: ${(at % across) * width}px; top: ${Math.floor(at / across) * width}px`;
    }
    document.body.append(sheet);
}"""
# The pixels of the strip that shows of each card, even in a fan.
STRIPS = """async ([png, attribute]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [...document.querySelectorAll(`[${attribute}]`)].map(card => {
        const {x, y, width} = card.getBoundingClientRect();
        const strip = [Math.round(x) + 3, Math.round(y) + 3, width - 6, Math.floor(width * 0.3) - 4];
        return [card.getAttribute(attribute), canvas.getImageData(...strip).data];
    });
}"""
READ = """([cards, models]) => cards.map(([face, pixels]) => {
    const apart = ([, model]) => pixels.reduce((sum, value, at) => sum + (value - model[at]) ** 2, 0);
    const distances = models.map(apart);
    return [face, models[distances.indexOf(Math.min(...distances))][0]];
})"""


def strips(page, attribute):
    return page.evaluate_handle(STRIPS, [b64encode(page.screenshot()).decode(), attribute])


@pytest.mark.parametrize(("size", "art"), [(DESKTOP, "card"), (UPRIGHT, "small")])
def test_every_card_is_painted_with_its_own_face(over_http, size, art):
    """A card is read as a player reads it: by the face in the deck that its pixels are most like."""
    record = deal("crescent", 1)
    player = over_http(link(record), size, painted=True)
    player.press("Skip the lesson")
    player.make("shuffle")  # Every card of every pile is now somewhere else.
    page, cards = player.page, strips(player.page, "data-card")
    page.evaluate(LAY_OUT_THE_DECK, [art, page.locator("[data-card]").first.bounding_box()["width"]])
    read = page.evaluate(READ, [cards, strips(page, "data-model")])
    assert len(read) == 104
    assert [(face, painted) for face, painted in read if painted != face] == []
