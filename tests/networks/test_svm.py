import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from sklearn.decomposition import PCA
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from gynlens import InputError
from gynlens.networks.svm import Svm, SvmClassifier
from gynlens.recipe import Encoder
from gynlens.training.study import save_weights


def build(classes):
    return SvmClassifier(Encoder(encoder="test_resnet", depth=3), 16, classes, blank=True)


@pytest.mark.parametrize(("classes", "count"), [(2, 200), (3, 200), (4, 20)])
def test_logits_are_scikit_learns_decision_values(classes, count):
    labels = np.arange(count + 10) % classes
    features = np.random.default_rng(0).normal(5, 3, (len(labels), 150)) + labels[:, None]
    train, test = features[:count], features[count:]
    svm = Svm(150, classes)
    svm.fit(train, labels[:count])
    pca = PCA(min(128, count), svd_solver="full").fit(train)
    scale = (128 / pca.transform(train).var(axis=0, ddof=1).sum()) ** 0.5
    reference = OneVsRestClassifier(SVC(C=2, gamma=0.0078)).fit(pca.transform(train) * scale, labels[:count])
    logits = svm(torch.from_numpy(test).float()).numpy()
    found = logits[:, 1] - logits[:, 0] if classes == 2 else logits
    np.testing.assert_allclose(found, reference.decision_function(pca.transform(test) * scale), atol=1e-4)


def test_it_learns_from_images_and_loads_into_a_fresh_network(tmp_path):
    torch.manual_seed(0)
    labels = torch.arange(30) % 3
    images = torch.rand(30, 3, 16, 16) * 0.2 + torch.eye(3)[labels, :, None, None] * 0.8
    fitted, fresh = build(3), build(3).eval()
    fitted.fit(zip(images[:24].split(8), labels[:24].split(8), strict=True))
    save_weights(fitted, tmp_path / "svm")
    fresh.load_state_dict(load_file(tmp_path / "svm.safetensors"))
    torch.testing.assert_close(fresh(images), fitted(images))
    assert torch.equal(fresh(images[24:]).logits.argmax(1), labels[24:])


def test_a_class_without_images_is_an_error():
    with pytest.raises(InputError, match="of 2 classes, but needs all 3"):
        Svm(4, 3).fit(np.eye(4), np.array([0, 1, 0, 1]))
