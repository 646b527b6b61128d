"""OpenVINO, imported with its telemetry and NNCF's off. Take it from here, and before importing NNCF."""

import sys

# Both libraries fall back to a silent stub when this module cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["openvino"]
