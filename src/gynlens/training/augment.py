"""Random changes to a whole batch at once. Images are N x 3 x H x W in 0..1."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from gynlens.recipe import Augment


def augment(images: Tensor, settings: Augment) -> Tensor:
    moved = warp(images, random_moves(len(images), settings))
    return recolour(moved, settings).contiguous(memory_format=torch.channels_last)


def random_moves(count: int, settings: Augment) -> Tensor:
    """N x 2 x 3 matrices from output to input positions, both in -1..1."""
    angle = _either_way(count) * math.radians(settings.rotate)
    if settings.quarter_turns:
        angle = angle + torch.randint(4, (count,)) * (math.pi / 2)
    scale = torch.exp(_either_way(count) * settings.zoom)
    if settings.scale:
        scale = scale / (1 + _either_way(count) * settings.scale)
    mirror = torch.randint(2, (count,)) * 2 - 1 if settings.flip else torch.ones(count)
    cos, sin = angle.cos() * scale, angle.sin() * scale
    right, down = _either_way(2, count) * 2 * settings.shift
    upright = torch.randint(2, (count,)) * 2 - 1 if settings.upside_down else torch.ones(count)
    return torch.stack([cos * mirror, -sin * upright, right, sin * mirror, cos * upright, down], dim=1).view(
        count, 2, 3
    )


def warp(images: Tensor, moves: Tensor) -> Tensor:
    grid = functional.affine_grid(moves.to(images), list(images.shape), align_corners=False)
    return functional.grid_sample(images, grid, padding_mode="reflection", align_corners=False)


def recolour(images: Tensor, settings: Augment) -> Tensor:
    """Mix the channels and change white balance, saturation and contrast, all in one matrix."""
    if settings.light:
        images = (images * (1 + _either_way(len(images), 1, 1, 1) * settings.light).to(images)).clamp_(0, 1)
    if settings.gamma:
        images = images ** torch.exp(_either_way(len(images), 1, 1, 1) * settings.gamma).to(images)
    if settings.noise:
        images = images + torch.randn_like(images) * (torch.rand(len(images), 1, 1, 1) * settings.noise).to(
            images
        )
    if settings.stain:
        images = restain(images, settings.stain)
    if not settings.colour and not settings.grey:
        return images
    count, strength = len(images), settings.colour
    identity, average = torch.eye(3), torch.full((3, 3), 1 / 3)
    noise = torch.randn(count, 3, 3) * 0.3 * strength
    mix = (identity + noise - noise.mean(dim=2, keepdim=True)) * torch.exp(
        torch.randn(count, 3, 1) * 0.15 * strength
    )
    saturation = (1 + _either_way(count, 1, 1) * 2 * strength).clamp(min=0)
    saturation = saturation * (torch.rand(count, 1, 1) >= settings.grey)
    matrix = (average + (identity - average) * saturation) @ mix
    mixed = torch.einsum("nij,njhw->nihw", matrix.to(images), images)
    contrast = torch.exp(_either_way(count, 1, 1, 1) * strength).to(images)
    return torch.lerp(mixed.mean((1, 2, 3), keepdim=True), mixed, contrast).clamp_(0, 1)


def restain(images: Tensor, share: float) -> Tensor:
    """Mix the channels' optical densities at random, as other dyes would, and vary the dyes' strength."""
    count = len(images)
    change = (torch.rand(count, 1, 1) < share) * torch.rand(count, 1, 1)
    dyes = torch.rand(count, 3, 3).square() + 0.02
    dyes = dyes / dyes.sum(dim=2, keepdim=True) * torch.exp(_either_way(count, 3, 1) * 0.5)
    matrix = torch.lerp(torch.eye(3), dyes, change.sqrt()) * torch.exp(
        (_either_way(count, 1, 1) - 0.4) * change
    )
    return torch.einsum("nij,njhw->nihw", matrix.to(images), images.clamp(min=0.01).log()).exp_()


def _either_way(*shape: int) -> Tensor:
    return torch.rand(shape) * 2 - 1
