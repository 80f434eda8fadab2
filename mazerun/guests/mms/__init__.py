"""A guest that is a program written for the mms micromouse simulator, version 1.2.0."""
