"""Images a second in training `grade`, beside a plain fp32 loop with the same network and augmentation."""

import time

import torch
from common import arguments
from photographs import camera_jpegs
from PIL import Image
from torchvision import transforms

from gynlens.catalog import load_recipe
from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.tasks.grade.train import build_network, fit_split
from gynlens.training.study import Split, Study

args = arguments(__doc__, count=64, epochs=4)
recipe = load_recipe("grade", {"pretrained": False, "epochs": args.epochs})
augment = transforms.Compose(
    [
        transforms.Resize((224, 224)),
        transforms.RandomAffine(180, (0.03, 0.03), (0.9, 1.1), interpolation=Image.BILINEAR),
        transforms.RandomHorizontalFlip(),
        transforms.ColorJitter(0.05, 0.05, 0.1, 0.01),
        transforms.ToTensor(),
    ]
)


class Photographs(list):
    def __getitem__(self, at):
        return augment(Image.open(super().__getitem__(at)).convert("RGB")), at % 2

    __getitems__ = None


def plain(files):
    network = build_network(recipe, 224, 2)
    optimizer = torch.optim.AdamW(network.parameters())
    for _ in range(args.epochs):
        for images, labels in torch.utils.data.DataLoader(Photographs(files), 32, shuffle=True):
            logits = network(images.lerp(images.roll(1, 0), 0.2)).logits
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(logits, labels).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()


def ours(files):
    rows = torch.arange(len(files)).numpy()
    cases = [Case(at, str(at), "", file.name, file, "ab"[at % 2], {}) for at, file in enumerate(files)]
    study = Study(recipe, cases, Classes(("a", "b"), ("b",)), rows, rows * 0, 0, args.work / str(time.time()))
    fit_split(study, Split("Training", 0, rows, rows[:0]))


small = sorted((args.data / "colposcopy/images").iterdir())[: args.count]
ours(small[:2])  # To warm up.
for name, files in {"384 px": small, "3000 x 2000": sorted(camera_jpegs(args).iterdir())}.items():
    rates = []
    for train in (ours, plain):
        start = time.perf_counter()
        train(files)
        rates.append(len(files) * args.epochs / (time.perf_counter() - start))
    print(f"{name}: {rates[0]:.1f} a second, against {rates[1]:.1f}: {rates[0] / rates[1]:.1f}x")
