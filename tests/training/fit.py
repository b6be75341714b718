"""Fits jobs/learned.json to the example requests here. Needs scikit-learn, and Ollama with the encoder."""

import asyncio
import json
import tomllib
from pathlib import Path

import numpy
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

from agent_cli import config
from agent_cli.backend.ollama import Ollama
from agent_cli.jobs.learned import WEIGHTS


async def main():
    server, fitted = Ollama(config.load({})[0]), {}
    for file in sorted(Path(__file__).parent.glob("*.toml")):
        examples = [(text, name) for name, texts in tomllib.loads(file.read_text()).items() for text in texts]
        texts, names = zip(*examples, strict=True)
        vectors, model = await server.embed(texts), LogisticRegression(C=30, max_iter=1000)
        right = cross_val_score(model, vectors, names, cv=StratifiedKFold(5, shuffle=True, random_state=0))
        print(f"{file.stem}: {right.mean():.0%} of {len(texts)} right in five-fold cross-validation")
        labels = model.fit(vectors, names).classes_
        rows = numpy.column_stack([model.intercept_, model.coef_])
        if len(labels) == 2:  # there is one row, for the second
            rows = numpy.vstack([-rows / 2, rows / 2])
        fitted[file.stem] = dict(zip(labels, rows.round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")).replace("],", "],\n") + "\n")
    await server.close()


if __name__ == "__main__":
    asyncio.run(main())
