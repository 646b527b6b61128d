"""A fixed encoder's features, their principal components, and a support vector machine."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from sklearn.decomposition import PCA
from sklearn.svm import SVC
from torch import Tensor, nn

from gynlens.errors import InputError
from gynlens.networks.ecrnet import Pooled
from gynlens.recipe import Encoder as Settings

GAMMA, C = 0.0078, 2
COMPONENTS = 128  # The paper gives no number, but its gamma is 1/128, the usual one for so many features.


class SvmClassifier(Pooled):
    """Fitted by scikit-learn, and stored and run as plain tensors.

    Each support vector is the features of one training image, so the saved weights hold data about
    individual patients: share them only as the images could be shared.
    """

    head: "Svm"

    def __init__(self, settings: Settings, size: int, classes: int, blank: bool = False) -> None:
        super().__init__(settings, size, blank)
        self.head = Svm(self.width, classes)

    @torch.no_grad()
    def fit(self, batches: Iterable[tuple[Tensor, Tensor]]) -> None:
        """Learn from batches of images and labels. The encoder stays as it is."""
        self.eval()
        features, labels = [], []
        for images, classes in batches:
            features.append(self.pool(self.encoder(images.to(self.encoder.mean.device))).cpu().numpy())
            labels.append(classes.cpu().numpy())
        self.head.fit(np.concatenate(features, dtype=float), np.concatenate(labels))


class Svm(nn.Module):
    """Gives each class's decision value against the rest. Two classes share one value d, as -d/2 and d/2.

    The components are scaled together to a total variance of `COMPONENTS`, so that gamma suits any encoder.
    """

    centre: Tensor
    axes: Tensor
    vectors: Tensor
    weights: Tensor
    intercepts: Tensor

    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        for name, shape in (
            ("centre", (width,)),
            ("axes", (width, 0)),
            ("vectors", (0, 0)),
            ("weights", (0, classes)),
            ("intercepts", (classes,)),
        ):
            self.register_buffer(name, torch.zeros(shape))
        self.register_load_state_dict_pre_hook(_make_room)

    def forward(self, features: Tensor) -> Tensor:
        assert len(self.vectors), "Fit or load the SVM first."
        points = (features - self.centre) @ self.axes
        lengths = points.square().sum(1, keepdim=True) + self.vectors.square().sum(1)
        return (-GAMMA * (lengths - 2 * points @ self.vectors.T)).exp() @ self.weights + self.intercepts

    def fit(self, features: np.ndarray, labels: np.ndarray) -> None:
        classes = len(self.intercepts)
        if (found := len(np.unique(labels))) != classes:
            raise InputError(f"The SVM has training images of {found} classes, but needs all {classes}.")
        pca = PCA(min(COMPONENTS, *features.shape), svd_solver="full").fit(features)
        axes = pca.components_.T * np.sqrt(COMPONENTS / (pca.explained_variance_.sum() or 1))
        points = (features - pca.mean_) @ axes
        weights, intercepts = _machines(points, labels, classes)
        support = weights.any(axis=1)
        fitted = (pca.mean_, axes, points[support], weights[support], intercepts)
        for name, values in zip(list(self._buffers), fitted, strict=True):
            setattr(self, name, torch.from_numpy(values).to(self.centre))


def _machines(points: np.ndarray, labels: np.ndarray, classes: int) -> tuple[np.ndarray, np.ndarray]:
    """Each point's weight in each class's decision, and the intercepts."""
    weights, intercepts = np.zeros((len(points), classes)), np.zeros(classes)
    for label in [1] if classes == 2 else range(classes):
        machine = SVC(C=C, gamma=GAMMA).fit(points, labels == label)
        weights[machine.support_, label] = machine.dual_coef_[0]
        intercepts[label] = machine.intercept_[0]
    if classes == 2:
        return weights[:, 1:] * [-0.5, 0.5], intercepts[1] * np.array([-0.5, 0.5])
    return weights, intercepts


def _make_room(svm: Svm, state: dict[str, Tensor], prefix: str, *_: Any) -> None:
    """The numbers of components and of support vectors are known only from the saved weights."""
    if prefix + "vectors" in state:
        count, components = state[prefix + "vectors"].shape
        svm.axes = svm.centre.new_zeros(len(svm.centre), components)
        svm.vectors = svm.centre.new_zeros(count, components)
        svm.weights = svm.centre.new_zeros(count, len(svm.intercepts))
