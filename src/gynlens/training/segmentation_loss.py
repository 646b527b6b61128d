"""CM-UNet's losses.

`logits` is N x classes x H x W, and `target` and `known` are N x H x W. A pixel that is not `known` counts
for nothing, whatever its target.
"""

import torch
from torch import Tensor
from torch.nn import functional

SIDE_WEIGHTS = (0.9, 0.6, 0.3, 0.1)  # From the final output down.


def hybrid_loss(logits: Tensor, target: Tensor, known: Tensor) -> Tensor:
    """Equation 5: cross-entropy less a per-pixel Dice term. A perfect answer scores -1.

    Both terms are zero for every class but the pixel's own.
    """
    surprise = functional.cross_entropy(logits.float(), target * known, reduction="none")
    right = (-surprise).exp()
    return _mean_where(known, surprise - 2 * right / (1 + right.square()))


def side_loss(logits: Tensor, target: Tensor, known: Tensor) -> Tensor:
    """The cross-entropy of each image's average prediction against its classes' shares of the mask."""
    weights = (known / known.sum((1, 2), keepdim=True).clamp(min=1)).unsqueeze(1)
    predicted = (logits.float().softmax(1) * weights).sum((2, 3))
    classes = torch.arange(logits.shape[1], device=target.device).view(1, -1, 1, 1)
    shares = ((target.unsqueeze(1) == classes) * weights).sum((2, 3))
    return _mean_where(known.flatten(1).any(1), -(shares * (predicted + 1e-12).log()).sum(1))


def cm_unet_loss(outputs: list[Tensor], target: Tensor, known: Tensor, side: bool) -> Tensor:
    """Equations 4 and 6: each output's hybrid loss, and with `side` its weighted side loss too."""
    terms = [hybrid_loss(logits, target, known) for logits in outputs]
    if side:
        terms += [SIDE_WEIGHTS[i] * side_loss(logits, target, known) for i, logits in enumerate(outputs)]
    return torch.stack(terms).sum()


def _mean_where(counted: Tensor, values: Tensor) -> Tensor:
    return values.where(counted, 0).sum() / counted.sum().clamp(min=1)
