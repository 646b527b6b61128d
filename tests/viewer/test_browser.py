import io
import json
import re
import time
from urllib.parse import urlsplit

import cv2
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

import gynlens
from gynlens.alignment.points import align_points, read_points


def canvas(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return np.array(Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB")).astype(int)


def fitted(page, size):
    """The part of the canvas that an image of this size fills, at that size."""
    pixels = canvas(page)
    scale = min(np.divide(pixels.shape[1::-1], size))
    left, top = np.round((pixels.shape[1::-1] - np.multiply(size, scale)) / 2).astype(int)
    part = pixels[top : len(pixels) - top, left : pixels.shape[1] - left].astype(np.uint8)
    return cv2.resize(part, size, interpolation=cv2.INTER_AREA).astype(int)


def eventually(page, holds):
    """As `expect`, for what no locator shows."""
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        page.wait_for_timeout(20)


def decide(page, key):
    before = page.get_attribute("body", "data-case")
    page.keyboard.press(key)
    expect(page.locator("body")).not_to_have_attribute("data-case", before)


def on_show(page, folder):
    return pd.read_csv(folder / "results.csv").iloc[
        int(page.get_attribute("body", "data-case").split("-")[1])
    ]


def test_a_photograph_is_shown_with_its_heat_map_and_decided_from_the_keyboard(results, visit, stored):
    folder = results("grade")
    table = pd.read_csv(folder / "results.csv")
    with gynlens.review(folder) as server:
        page = visit(server.url, "Dr <b>Li</b>")
        first = on_show(page, folder)
        assert first.score == table.score.max()
        original = np.array(Image.open(stored / "grade" / first.image))
        tinted = fitted(page, original.shape[1::-1])
        page.get_by_label("Heat map").fill("0")
        assert np.abs(fitted(page, original.shape[1::-1]) - original).mean() < 2
        assert np.abs(tinted - original).max() > 30
        page.keyboard.press("n")
        page.keyboard.type("=1+1 <script>a</script>")
        page.keyboard.press("Escape")
        decide(page, "1")  # This saves the unfinished note too.
        decide(page, "a")
        expect(page.locator("#progress")).to_have_text(f"2 of {len(table)} reviewed")
        page.get_by_role("button", name="Changed").click()
        page.locator(".row").click()
        expect(page.locator("#history")).to_contain_text("Dr <b>Li</b> “=1+1 <script>a</script>”")
        page.fill("#search", "nobody")
        expect(page.locator("#rows")).to_have_text("No case matches.")
        page.goto(server.url + page.get_attribute("#print", "href"))
        expect(page.locator("h1")).to_have_text(first.patient)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
    exported = gynlens.export(folder)
    labels = {row.image.rpartition("/")[2]: row.label for row in pd.read_csv(exported.cohort).itertuples()}
    assert (len(labels), labels[first.image.rpartition("/")[2]]) == (2, "normal")
    assert pd.read_csv(exported.decisions).value[0] == "'=1+1 <script>a</script>"


def test_four_pairs_of_clicks_mend_an_alignment_that_failed(visit, stored, tmp_path):
    image = stored / "lesion" / pd.read_csv(stored / "lesion/new.csv").image.iloc[-1]
    side = Image.open(image).width
    Image.new("RGB", (2 * side, 2 * side), (0, 0, 250)).save(tmp_path / "before.png")
    (tmp_path / "t.csv").write_text(f"patient,image,before\n1,{image},before.png\n")
    folder = gynlens.screen(stored / "lesion/model", tmp_path / "t.csv", tmp_path / "out").folder
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        assert (np.abs(canvas(page) - (60, 255, 120)).sum(2) < 30).any()  # The outline.
        page.get_by_role("button", name="Mend alignment").click()
        expect(page.locator("#hint")).to_contain_text("Pair 1")
        box = page.locator("canvas").bounding_box()
        half = box["width"] / 2
        for x, y in ((0.2, 0.2), (0.7, 0.25), (0.7, 0.7), (0.25, 0.7)):
            for across in (x, 1.1 + x):
                page.mouse.click(box["x"] + across * half, box["y"] + box["height"] / 2 + (y - 0.5) * half)
        expect(page.get_by_label("Before | after")).to_have_value("0.5")
        shown = fitted(page, (100, 100))
        assert shown[50, 30, 2] > 240 > shown[50, 70, 2]
        page.keyboard.press("a")
        expect(page.locator("#progress")).to_have_text("1 of 1 reviewed")
    cohort = gynlens.export(folder).cohort
    matrix = align_points(*read_points(cohort.parent / pd.read_csv(cohort).points[0])).matrix
    assert matrix[:2, :2] == pytest.approx(np.eye(2) / 2, abs=0.01)
    assert matrix[:2, 2] == pytest.approx([0.1 * side, 0], abs=1.5)


def test_a_volume_steps_through_its_frames_beside_its_cross_and_clock(results, visit, stored):
    import tifffile

    folder = results("oct")
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        row = on_show(page, folder)
        frames, risks = (
            tifffile.imread(stored / "oct" / row.image),
            json.loads((folder / row.risks).read_text()),
        )
        expect(page.locator(".risks i")).to_have_count(np.size(risks["risks"]))
        expect(page.locator(".risks .cross")).to_have_count(len(risks["cross"]))
        expect(page.locator(".clock .on")).to_have_text(str(row.position))
        finest = canvas(page)
        page.keyboard.press("s")
        assert (canvas(page) != finest).any()
        page.get_by_label("Evidence").fill("0")
        page.get_by_label("Frame").fill("0")
        page.keyboard.press("ArrowDown")
        expect(page.locator("#tools")).to_contain_text(f"2 of {len(frames)}")
        size = frames.shape[:0:-1]
        eventually(page, lambda: np.abs(frames - fitted(page, size)[..., 0]).mean((1, 2)).argmin() == 1)


def test_a_click_in_the_gallery_flies_to_its_object_which_can_be_rejected(results, visit):
    folder = results("cytology")
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        expect(page.locator("canvas")).to_have_attribute("data-sharp", "true")
        row = on_show(page, folder)
        page.locator(".gallery button").nth(1).click()
        page.wait_for_timeout(500)  # The flight's length, which is by the clock.
        canvas(page)
        expect(page.locator("canvas")).to_have_attribute("data-sharp", "true")
        pixels = canvas(page)
        box = np.argwhere(np.abs(pixels[:-40] - (10, 159, 214)).sum(2) < 20)
        assert (box.min(0) + box.max(0)) / 2 == pytest.approx(np.divide(pixels.shape[:2], 2), abs=3)
        middle = pixels[len(pixels) // 2, pixels.shape[1] // 2]
        assert middle.min() < 215  # A clump, and not glass.
        called = page.locator(".gallery .on").get_attribute("title")
        page.keyboard.press("c")
        expect(page.locator(".gallery .on")).not_to_have_attribute("title", called)
        page.keyboard.press("x")
        expect(page.locator(".gallery .rejected")).to_have_count(1)
        decide(page, "2")
    cohort = gynlens.export(folder).cohort
    features = json.loads((cohort.parent / pd.read_csv(cohort).annotation[0]).read_text())["features"]
    names = [feature["properties"]["classification"]["name"] for feature in features]
    assert (len(names), names[1], names.count("Region*")) == (row.objects_found, "Region*", 1)


def test_two_blinded_readers_are_compared_with_the_model(results, visit, stored, tmp_path):
    folder = results("grade")
    table, classes = pd.read_csv(folder / "results.csv"), ["normal", "LSIL", "HSIL"]
    originals = np.array([Image.open(stored / "grade" / image).resize((48, 48)) for image in table.image])
    orders, sent = {}, []
    with gynlens.review(folder, blind=True) as server:
        for name in ("Ann", "Bo"):
            page, orders[name] = visit(server.url, name, responses=sent), []
            for number in range(1, len(table) + 1):
                expect(page.locator("#title")).to_have_text(f"Case {number} of {len(table)}")
                at = int(np.abs(originals - fitted(page, (48, 48))).mean((1, 2, 3)).argmin())
                orders[name].append(at)
                page.keyboard.press(str(classes.index(table.truth[at]) + 1 if name == "Ann" else 3))
            expect(page.locator("#hint")).to_contain_text("every case")
        answers = [r.json() for r in sent if "json" in r.headers["content-type"]]
    assert (
        sorted(orders["Ann"])
        == sorted(orders["Bo"])
        == list(range(len(table)))
        != orders["Ann"]
        != orders["Bo"]
    )
    keys = set(re.findall(r'"(\w+)":', json.dumps(answers)))
    assert keys == {"blind", "reader", "key", "decided", "viewer", "classes", "image", "size"}
    assert "synthetic" not in json.dumps([answers, [response.url for response in sent]])
    exported = gynlens.export(folder)
    assert (pd.read_csv(exported.reads)[["seconds_Ann", "seconds_Bo"]] > 0).all(axis=None)
    assert exported.cohort is None
    metrics = gynlens.evaluate(exported.reads, tmp_path / "study", reader=exported.readers).metrics
    found = [
        [metrics["raters"][r][m]["value"] for m in ("sensitivity", "specificity")] for r in exported.readers
    ]
    assert found == [[1, 1], [1, 0]]
    assert {"score", "reader_Bo"} in [{row["a"], row["b"]} for row in metrics["comparisons"]]


def saved(folder):
    return pd.read_csv(gynlens.export(folder).decisions).value.tolist()


def press(page, key, code, shift=False):
    event = {"key": key, "code": code, "shiftKey": shift, "bubbles": True}
    page.evaluate("(event) => document.body.dispatchEvent(new KeyboardEvent('keydown', event))", event)


def test_digits_call_a_case_on_azerty_and_the_keypads_other_keys_do_not(results, visit):
    folder = results("grade")
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        for key in (("2", "Digit2", True), ("&", "Digit1")):
            before = page.get_attribute("body", "data-case")
            press(page, "PageDown", "Numpad3")
            press(page, *key)
            expect(page.locator("body")).not_to_have_attribute("data-case", before)
    assert saved(folder) == ["LSIL", "normal"]


def test_a_double_click_does_not_decide_the_next_case_too(results, visit):
    folder = results("grade")
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        decide(page, "1")
        page.get_by_role("button", name="Agree").dispatch_event("click", {"detail": 2})
        decide(page, "2")
    assert saved(folder) == ["normal", "LSIL"]


def test_a_case_is_not_left_until_its_note_and_call_are_stored(results, visit):
    folder, held = results("grade"), []
    with gynlens.review(folder, reader="Ann") as server:
        page = visit(server.url)
        first = page.get_attribute("body", "data-case")
        page.route("**/decisions", lambda route: route.continue_() if held else held.append(route))
        page.fill("#note", "friable")
        for key in ("Enter", "1", "ArrowRight", "ArrowRight"):
            page.keyboard.press(key)
        eventually(page, lambda: held)
        held[0].abort()
        expect(page.locator("#note")).to_have_value("friable")
        expect(page.locator("#toast")).to_contain_text("Not saved")
        assert page.get_attribute("body", "data-case") == first
        decide(page, "2")
    assert saved(folder) == ["friable", "LSIL"]  # Not the call that waited behind the lost note.


def test_a_blinded_reader_cannot_call_an_image_that_did_not_load(results, visit):
    with gynlens.review(results("grade"), blind=True, reader="Ann") as server:
        page = visit(server.url)
        page.route("**/photograph", lambda route: route.abort())
        page.reload()
        expect(page.get_by_role("button", name="Cannot judge")).to_be_visible()
        expect(page.get_by_role("button", name="HSIL")).to_have_count(0)


def test_a_later_review_in_the_same_tab_is_not_signed_by_the_earlier_reader(results, browser):
    folder, port = results("grade"), 0
    with browser.new_page() as page:
        for name in ("Ann", "Bo"):
            with gynlens.review(folder, reader=name, port=port) as server:
                page.goto(server.url)
                expect(page.locator("#reader")).to_have_text(name)
                port = urlsplit(server.url).port
