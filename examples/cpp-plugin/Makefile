LLVM_CONFIG ?= llvm-config-22
CXX = clang++-22

# Line tables let valgrind name the lines of the pass.
Strength.so: Strength.cpp
	$(CXX) $$($(LLVM_CONFIG) --cxxflags) -O0 -gline-tables-only -gdwarf-4 -shared -fPIC $< -o $@
