"""Receipts as they arrive: web pages, mails, and bills of several pages."""

from email.message import EmailMessage

import pytest

from gm.core.errors import DamagedError
from gm.games.receipt_wars.receipts.reader.document import read_document
from gm.games.receipt_wars.receipts.reader.times import is_a_status_bar
from tests.receipt_wars.samples import numbers

GOODS = [("Barley", "1.15"), ("Quince jam", "4.60"), ("Total", "5.75")]
READS = ["5.75", "09:12", 2]
TEXT = "Heron Stores\n02/05/2026 09:12\n" + "".join(f"{name} {price}\n" for name, price in GOODS)
TOP = "<h1>Heron Stores</h1><p>02/05/2026 09:12</p>"


def rows(template):
    return "".join(template.format(*each) for each in GOODS)


TABLE = f"{TOP}<table>{rows('<tr><td>{}</td><td>${}</td></tr>')}</table>"
PAGES = {
    "table": TABLE,
    "wrapped cells": f"{TOP}<table>{rows('<tr><td><p>{}</p></td><td><div><b>&pound;</b>{}</div></td></tr>')}</table>",
    "laid out by a table": f"<table><tr><td>&nbsp;</td><td>{TABLE}</td><td>Follow us</td></tr></table>",
    "flex": TOP + rows('<div style="display: flex"><div>{}</div><div>{}</div></div>'),
    "preformatted": f"<?xml version='1.0' encoding='utf-8'?><html><pre>{TEXT}</pre></html>",
    "broken lines": f"<div>{TEXT}</div>".replace("\n", "<br>\n"),
    "hidden parts": f"<style>p{{top:10.50em}}</style><p style='display: none'>23:59 Total 99.99</p><!--9.99-->{TABLE}",
}


def mail(text=None, page=None, **how):
    message = EmailMessage()
    message["From"], message["Subject"] = "till@shop.example", "Your receipt for 8.00"
    message["Date"] = "Thu, 05 Feb 2026 09:15:41 +0000"
    message.set_content(text or page, "plain" if text else "html", **how)
    if text and page:
        message.add_alternative(page, "html")
    return bytes(message)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_reads_as_it_looks(page):
    reading = read_document(PAGES[page].encode())
    assert (numbers(reading), reading.shop, reading.unsure) == (READS, "Heron Stores", [])


FIELDS = "From: Heron <till@shop.example>\nDate: Thu, 5 Feb 2026 at 09:15\nSubject: Receipt\nTo: Ada\n\n"


@pytest.mark.parametrize(
    "content",
    [
        mail(TEXT),
        mail(TEXT, cte="quoted-printable").replace(b"\n", b"\r\n"),
        mail(page=TABLE, cte="base64", charset="utf-16"),
        mail("Open this mail in a browser to see it.", TABLE),
        mail(f"Look!\n---------- Forwarded message ---------\n{FIELDS}{TEXT}"),
        f"{FIELDS}{TEXT}".encode(),
    ],
    ids=["plain", "quoted", "base64", "two bodies", "forwarded", "pasted"],
)
def test_a_mails_date_is_not_the_time_of_the_sale(content):
    assert numbers(read_document(content)) == READS


def test_a_mail_whose_receipt_has_no_time_asks_for_one():
    assert read_document(mail(TEXT.replace("09:12", ""))).unsure == ["time"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (mail("Dear Aunt May, thank you for the socks."), "not look like a receipt"),
        (mail(TEXT).replace(b"utf-8", b"klingon"), "character set"),
        (mail(TEXT) + b"Content-Type: text/plain\n" * 60, "50 parts"),
        (b"<div>" * 50_000, "not look like a receipt"),
        (b"<p>Tea 1.00" * 300_000, "too long"),
    ],
    ids=["a letter", "charset", "parts", "deep", "long"],
)
def test_what_is_no_receipt_is_refused_with_its_cause(content, reason):
    with pytest.raises(DamagedError, match=reason):
        read_document(content)


@pytest.mark.parametrize("carried", ["Carried forward", "Subtotal carried over", "Übertrag", "Suma y sigue"])
def test_a_sum_carried_to_the_next_page_loses_no_items(carried):
    pages = f"Oats 2.00\nFigs 3.10\n{carried} 5.10\nPage 1 of 2\n{carried} 5.10\nTea 1.00\nTOTAL 6.10\n2/5/26 09:12"
    reading = read_document(pages.encode())
    assert (numbers(reading), reading.unsure) == (["6.10", "09:12", 3], [])


def test_a_cyrillic_till_keeps_its_shops_name():
    assert read_document(TEXT.replace("Heron Stores", "Перекрёсток").encode("cp1251")).shop == "Перекрёсток"


@pytest.mark.parametrize(
    ("line", "is_one"),
    [("9:41", True), ("EE 4G 10:02 AM 71%", True), ("02/05/2026 09:12", False), ("09:12:44", False), ("Tesco", False)],
)
def test_a_status_bar_is_a_clock_without_a_date_or_seconds(line, is_one):
    assert is_a_status_bar(line) == is_one
