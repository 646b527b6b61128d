"""Check for what a command needs beyond a plain installation, without importing it."""

from importlib.util import find_spec

from gynlens.errors import InputError


def require_train_extra(purpose: str = "Training") -> None:
    _require(purpose, "train", "torch", "timm", "nncf", "onnxscript")


def require_cluster_extra() -> None:
    _require("--ray", "cluster", "ray")


def _require(purpose: str, extra: str, *packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise InputError(
            f'{purpose} needs {", ".join(missing)}. In the gynlens folder, run: pip install ".[{extra}]"'
        )


def require_device(device: str, *allowed: str) -> None:
    if device not in allowed:
        raise InputError(f"--device is {device!r}; it must be one of {', '.join(allowed)}.")
