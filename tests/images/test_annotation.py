import json
import re

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from gynlens.errors import UnreadableError
from gynlens.images import annotation
from gynlens.images.annotation import read_annotations

SQUARE = [[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]


def feature(kind, coordinates, **properties):
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def qupath(folder, document):
    (folder / "a.geojson").write_text(json.dumps(document, ensure_ascii=False), "utf-8-sig")
    return folder / "a.geojson"


def asap(folder, kind, points, group="None"):
    corners = [f'<Coordinate Order="{at}" X="{x}" Y="{y}"/>' for at, (x, y) in enumerate(points)]
    (folder / "a.XML").write_text(
        f'<ASAP_Annotations><Annotations><Annotation Type="{kind}" PartOfGroup="{group}"><Coordinates>'
        f"{''.join(corners[1::2] + corners[::2])}</Coordinates></Annotation></Annotations></ASAP_Annotations>"
    )
    return folder / "a.XML"


@pytest.mark.parametrize(
    "wrap", [dict, lambda f: [f], lambda f: {"type": "FeatureCollection", "features": [f]}]
)
@pytest.mark.parametrize(
    ("named", "label"), [({"name": "恶性"}, "恶性"), ({"names": ["a", "b"]}, "a: b"), (None, "")]
)
def test_qupath_gives_its_class_in_each_top_level_shape(tmp_path, wrap, named, label):
    path = qupath(tmp_path, wrap(feature("Polygon", [SQUARE], classification=named, name="not a class")))
    assert read_annotations(path, origin=(5, 5)) == [(shapely.Polygon(SQUARE), label)]


def test_multipolygons_are_split_and_keep_their_holes(tmp_path):
    hole, small = (np.array(SQUARE) / 5 + 4).tolist(), (np.array(SQUARE) / 10 + 20).tolist()
    found = read_annotations(qupath(tmp_path, feature("MultiPolygon", [[SQUARE, hole], [small]])))
    assert [each.geometry.area for each in found] == [96, 1]


@pytest.mark.parametrize(
    ("ring", "areas"),
    [
        ([[0, 0], [10, 10], [10, 0], [0, 10]], [25, 25]),
        ([[-1, 0], [10, 0], [10, 10], [0, 10], [0, -1]], [100]),
    ],
)
def test_a_crossed_outline_keeps_its_loops_but_not_an_overshoot(tmp_path, ring, areas):
    assert [each.geometry.area for each in read_annotations(asap(tmp_path, "Polygon", ring))] == areas


@settings(max_examples=40, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6), corners=st.integers(3, 30))
def test_any_scribble_gives_valid_polygons(tmp_path_factory, seed, corners):
    ring = np.random.default_rng(seed).uniform(0, 100, (corners, 2))
    found = read_annotations(asap(tmp_path_factory.mktemp("scribble"), "Spline", ring))
    assert {(each.geometry.geom_type, each.geometry.is_valid) for each in found} == {("Polygon", True)}


def test_asap_is_ordered_shifted_by_the_origin_and_may_have_decimal_commas(tmp_path):
    path = asap(tmp_path, "Rectangle", [("100,5", 50), (110, 50), (110, 60), ("100,5", 60)], "benign")
    [(geometry, label)] = read_annotations(path, origin=(100, 40))
    assert geometry.equals(shapely.box(0.5, 10, 10, 20)) and label == "benign"


@pytest.mark.parametrize(
    ("kind", "points", "cause"),
    [
        ("Measurement", [(0, 0), (5, 5)], "Annotation 1 in a.XML is a line"),
        ("Polygon", [(0, 0), (5, 5)], "no area"),
        ("Polygon", [(0, 0), (5, 5), (9, 9)], "no area"),
        ("Dot", [("inf", 0)], "not a number"),
        ("Star", [(0, 0)], "Star is not Polygon"),
    ],
)
def test_what_is_no_object_is_refused(tmp_path, kind, points, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_annotations(asap(tmp_path, kind, points))


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.json", text) for text in ["", "[1]", "{}", '{"features": [{"geometry": null}]}', None]]
    + [("a.xml", "<ASAP_Annotations>"), ("a.xml", "<Annotations/>")],
)
def test_a_file_of_another_kind_is_never_read_as_empty(tmp_path, name, text):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(UnreadableError, match=f"{name} cannot be"):
        read_annotations(tmp_path / name)


def test_a_file_past_the_limit_is_not_parsed(tmp_path):
    with (tmp_path / "a.json").open("wb") as file:
        file.truncate(annotation.MAX_BYTES + 1)
    with pytest.raises(UnreadableError, match="limit is 100 MB"):
        read_annotations(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("name", "kind", "labels"),
    [
        ("CMU-1_segmentation.xml", "Polygon", ["malignant"] * 2 + ["benign"] * 2),
        ("asap-dot.xml", "Point", [""]),
        ("asap-pointset.xml", "Point", [""] * 5),
        ("asap-polygon.xml", "Polygon", [""]),
        ("qupath-brush.json", "Polygon", [""]),
        ("qupath-ellipse.json", "Polygon", [""]),
        ("qupath-multipoint.json", "Point", [""] * 3),
        ("qupath-point.json", "Point", [""]),
        ("qupath-polygon.json", "Polygon", [""]),
        ("qupath05.geojson", "Polygon", [""] * 3),
        ("test_object_classification.geojson", "Polygon", ["Other"]),
    ],
)
def test_real_files_give_the_coordinates_in_their_text(data, name, kind, labels):
    path = data / "formats/annotations" / name
    text = re.sub(r"\s", "", path.read_text()).split("nucleusGeometry")[0]
    written = {
        (float(x), float(y)) for x, y in re.findall(r'(?:\[|X=")([\d.]+)(?:,|"Y=")([\d.]+)[\]"]', text)
    }
    geometries, found = zip(*read_annotations(path), strict=True)
    assert list(found) == labels
    assert {(each.geom_type, each.is_valid) for each in geometries} == {(kind, True)}
    assert set(map(tuple, shapely.get_coordinates(geometries))) == written


def test_a_real_polyline_is_refused(data):
    with pytest.raises(UnreadableError, match="is a line"):
        read_annotations(data / "formats/annotations/qupath-polyline.json")
