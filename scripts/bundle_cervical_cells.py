"""Train the bundled `cervical-cells` model on CRIC Cervix, and copy it into the package.

python scripts/bundle_cervical_cells.py CELLS.csv RUN
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

import gynlens
from gynlens.files import digest
from gynlens.runtime.model import write_manifest

BUNDLE = Path(__file__).parents[1] / "src/gynlens/catalog/models/cervical-cells"
LIMIT = 25_000_000
CARD = Path(__file__).with_name("cervical-cells-card.md").read_text()

if __name__ == "__main__":
    run = gynlens.train("cytology", sys.argv[1], sys.argv[2], mpp=0.25, keep_work=True)
    shutil.rmtree(BUNDLE, ignore_errors=True)
    shutil.copytree(run.model, BUNDLE)
    manifest = json.loads((BUNDLE / "model.json").read_text())
    # These serve only as the start of a fine-tuning, so half precision will do.
    for name in manifest["networks"]:
        path = BUNDLE / f"{name}.safetensors"
        halved = {k: v.astype(np.float16) if v.dtype == np.float32 else v for k, v in load_file(path).items()}
        path.write_bytes(save(halved))
        manifest["files"][path.name] = digest(path)
    write_manifest(BUNDLE, manifest)
    (BUNDLE / "README.md").write_text(CARD.format(headline=manifest["headline"]))
    size = sum(path.stat().st_size for path in BUNDLE.iterdir())
    print(f"{manifest['headline']}\n{size / 1e6:.1f} MB")
    sys.exit(size > LIMIT)
