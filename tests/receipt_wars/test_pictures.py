import io
import struct
import zlib
from email.message import EmailMessage

import pytest
from PIL import Image, ImageDraw, ImageFont

from gm.core.errors import DamagedError
from gm.games.receipt_wars.receipts.reader.document import read_document
from tests.receipt_wars.samples import numbers

pytest.importorskip("rapidocr", reason="photos and PDFs need the ocr extra")

pytest.importorskip("pillow_heif").register_heif_opener()

ROWS = [("CORNER SHOP", ""), ("2 x Soup", "20.00"), ("Bread", "3.96"), ("TOTAL", "23.96"), ("03/04/2025 21:36:45", "")]
READS = ["23.96", "21:36:45", 3]


def paper(rows=ROWS):
    picture = Image.new("RGB", (620, 80 + 52 * len(rows)), "white")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(32)
    for place, (left, right) in enumerate(rows):
        draw.text((40, 40 + 52 * place), left, "black", font)
        draw.text((580, 40 + 52 * place), right, "black", font, anchor="ra")
    return picture


def saved(picture, kind, **how):
    picture.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def pdf(content):
    return (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R"
        b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        b"4 0 obj<</Length %d>>stream\n%s\nendstream endobj\ntrailer<</Root 1 0 R>>"
    ).replace(b"%P", b"%%P") % (len(content), content)


@pytest.mark.parametrize(("kind", "degrees"), [("JPEG", 90), ("PNG", 187), ("WEBP", 270), ("PDF", 0), ("HEIF", 0)])
def test_a_picture_is_read_whichever_way_up_it_is(kind, degrees):
    turned = paper().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert numbers(read_document(saved(turned, kind))) == READS


def test_a_screenshots_clock_is_not_the_time_of_the_sale_even_when_it_is_attached_to_a_mail():
    mail = EmailMessage()
    mail.set_content("Here it is. Sent at 23:59")
    mail.add_attachment(saved(paper([("22:47", "5G 82%"), *ROWS]), "PNG"), "image", "png", filename="shot.png")
    assert numbers(read_document(bytes(mail))) == READS


def test_black_ink_on_a_transparent_ground_is_read():
    ink = Image.new("RGBA", paper().size)
    ink.putalpha(paper().convert("L").point(lambda level: 255 - level))
    assert numbers(read_document(saved(ink, "PNG"))) == READS


def test_a_pdfs_hidden_text_is_not_trusted():
    shown, hidden = b"(TOTAL 23.96) Tj 0 -30 Td (03/04/2025 21:36:45) Tj", b"0 -30 Td 3 Tr (TOTAL DUE 99.99) Tj"
    assert numbers(read_document(pdf(b"BT /F 14 Tf 20 150 Td %s %s ET" % (shown, hidden))))[:2] == READS[:2]


def bomb():
    """A PNG's first bytes, which claim 900 megapixels."""
    header = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 1, 0, 0, 0, 0)
    small = saved(Image.new("1", (40, 40)), "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: saved(Image.radial_gradient("L"), "JPEG"), "not look like a receipt"),
        (lambda: saved(paper(), "JPEG")[:900], "damaged"),
        (lambda: saved(Image.new("L", (8, 8)), "PNG"), "too small"),
        (lambda: saved(paper(), "HEIF")[:900], "damaged"),
        (bomb, "64 megapixels"),
        (lambda: b"%PDF-1.7 and nothing else", "damaged"),
        (lambda: saved(paper(), "PDF", save_all=True, append_images=[paper()] * 4), "5 pages"),
    ],
)
def test_a_picture_that_is_no_receipt_is_refused_with_its_cause(content, reason):
    with pytest.raises(DamagedError, match=reason):
        read_document(content())
