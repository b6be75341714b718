"""Fits jobs/learned.json to the example requests here. Needs scikit-learn, and Ollama with the encoder."""

import asyncio
import json
import tomllib
from pathlib import Path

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
        pairs = zip(model.intercept_, model.coef_, strict=True)
        rows = [[round(x, 2) for x in (bias, *weights)] for bias, weights in pairs]
        # Of two labels, only the second gets weights.
        fitted[file.stem] = dict(zip(labels, [[0], *rows][-len(labels) :], strict=True))
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")).replace("],", "],\n") + "\n")
    await server.close()


if __name__ == "__main__":
    asyncio.run(main())
