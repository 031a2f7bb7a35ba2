// A pass plugin for opt with four passes, each with a bug for the tests to find.

#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Transforms/Utils/Local.h"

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

// ((x * 0x01010101) >> 24 | y) ^ y becomes (x * 0x01010101) >> 24.
struct ByteSum : PassInfoMixin<ByteSum> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      Value *Sum, *Y;
      auto Shifted = m_LShr(m_Mul(m_Value(), m_SpecificInt(0x01010101)), m_SpecificInt(24));
      if (!match(&I, m_Xor(m_Or(m_CombineAnd(m_Value(Sum), Shifted), m_Value(Y)), m_Deferred(Y))))
        continue;
      // The bug: this needs the `or` to be disjoint.
      I.replaceAllUsesWith(Sum);
      I.eraseFromParent();
    }
    return PreservedAnalyses::none();
  }
};

// A branch on a constant becomes a jump.
struct FoldBranch : PassInfoMixin<FoldBranch> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (BasicBlock &Block : F)
      ConstantFoldTerminator(&Block);
    // The bug: an edge is gone, and nothing told the tree.
    PreservedAnalyses Kept;
    Kept.preserve<DominatorTreeAnalysis>();
    return Kept;
  }
};

bool addPass(StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "divide-to-shift")
    Passes.addPass(DivideToShift());
  else if (Name == "drop-xor")
    Passes.addPass(DropXor());
  else if (Name == "byte-sum")
    Passes.addPass(ByteSum());
  else if (Name == "fold-branch")
    Passes.addPass(FoldBranch());
  else
    return false;
  return true;
}

} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Strength", "0.1",
          [](PassBuilder &Builder) { Builder.registerPipelineParsingCallback(addPass); }};
}
