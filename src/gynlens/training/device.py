"""Where and at what precision training runs."""

import torch

from gynlens.errors import InputError

_chosen = torch.device("cpu")


def use_device(name: str) -> None:
    """For this process, from now on. `auto` is a GPU if there is one."""
    global _chosen
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError("--device is cuda, but PyTorch finds no GPU here. Leave it out to use the CPU.")
    _chosen = torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def device() -> torch.device:
    return _chosen


def has_bf16() -> bool:
    """Whether bf16 is in the hardware. Emulated, it is slower than fp32."""
    if _chosen.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def mixed_precision() -> torch.autocast:
    return torch.autocast(_chosen.type, torch.bfloat16, enabled=has_bf16())


def place(network: torch.nn.Module) -> torch.nn.Module:
    return network.to(_chosen, memory_format=torch.channels_last)  # type: ignore[call-overload]
