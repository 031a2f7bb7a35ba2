// A pass plugin for opt with two passes, each with a bug for the tests to find.

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace {

// x / 2^k becomes x >> k.
struct DivideToShift : PassInfoMixin<DivideToShift> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      Value *X;
      const APInt *Divisor;
      if (!match(&I, m_SDiv(m_Value(X), m_Power2(Divisor))) || Divisor->isNegative())
        continue;
      // The bug: sdiv rounds towards zero and ashr rounds down, so this needs `I.isExact()`.
      I.replaceAllUsesWith(IRBuilder<>(&I).CreateAShr(X, Divisor->logBase2()));
      I.eraseFromParent();
    }
    return PreservedAnalyses::none();
  }
};

// x ^ 0 becomes x.
struct DropXor : PassInfoMixin<DropXor> {
  unsigned DroppedBits = 0;

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      Value *X;
      if (!match(&I, m_c_Xor(m_Value(X), m_Zero())) || X == &I)
        continue;
      I.replaceAllUsesWith(X);
      I.eraseFromParent();
      // The bug: I is gone. The output is right all the same, so only valgrind can tell.
      DroppedBits += I.getType()->getScalarSizeInBits();
    }
    return PreservedAnalyses::none();
  }
};

bool addPass(StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "divide-to-shift")
    Passes.addPass(DivideToShift());
  else if (Name == "drop-xor")
    Passes.addPass(DropXor());
  else
    return false;
  return true;
}

} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Strength", "0.1",
          [](PassBuilder &Builder) { Builder.registerPipelineParsingCallback(addPass); }};
}
