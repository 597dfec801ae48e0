"""What the solvers' kernels are written in: typed Python that the build can compile to C."""
