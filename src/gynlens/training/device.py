"""Where and at what precision training runs."""

import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_bf16() -> bool:
    """Whether bf16 is in the hardware. Emulated, it is slower than fp32."""
    if DEVICE.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def mixed_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=has_bf16())


def place(network: torch.nn.Module) -> torch.nn.Module:
    return network.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
