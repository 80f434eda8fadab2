"""Run many solvers on many mazes, and make tables of the results."""
