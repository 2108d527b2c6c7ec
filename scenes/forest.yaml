# Hills, a lake and a thousand trees, late in the afternoon. W, A, S and D fly; drag to look around.
version: 1
include: parts/forest.yaml
