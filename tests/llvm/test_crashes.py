import ctypes

import pytest

from irfuzz.llvm import binding
from irfuzz.llvm.crashes import crash_site, print_native_stack_on_crash
from irfuzz.process import Death, Limits, isolated

NEW_FORMAT = """\
2.\tRunning pass "gvn<pre>" on function "f1"
0  libLLVM.so.22.1 0x00007fad99ab8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54
1  libc.so.6       0x00007fad94a5b050
2  libLLVM.so.22.1 0x00007fad946597fc bool llvm::Table<llvm::Key<int>, 4u>::find(int) const + 12
3  plugin.so       0x00007fad946597e9 (anonymous namespace)::Fold::run(llvm::Function&) + 99
4  opt             0x00007fad946597e9 main + 9
"""
OLD_FORMAT = """\
/lib/libLLVM-14.so.1(_ZN4llvm3sys17RunSignalHandlersEv+0xee)[0x7ff6046a2fbe]
/lib/libLLVM-14.so.1(+0xea57c6)[0x7ff6046a57c6]
/lib/libLLVM-14.so.1(_ZNK4llvm5Value7getNameEv+0x1)[0x7ff605a7685c]
/lib/libLLVM-14.so.1(_ZN4llvm14LoopAccessInfo11analyzeLoopEPNS_9AAResultsE+0x1b82)[0x7ff605a73452]
"""


@pytest.mark.parametrize(
    ("log", "site"),
    [
        (NEW_FORMAT, ("", "llvm::Table::find < Fold::run < gvn")),
        (OLD_FORMAT, ("", "llvm::Value::getName < llvm::LoopAccessInfo::analyzeLoop")),
        ("LLVM ERROR: Cannot select\n" + OLD_FORMAT, ("Cannot select", "")),
        ("bad opcode\nUNREACHABLE executed at /src/Fold.cpp:12!", ("unreachable executed: bad opcode", "Fold.cpp")),
    ],
)
def test_the_site_of_a_crash(log, site):
    assert crash_site(Death("crash", -11, log))[:2] == site


def test_crashes_at_two_places_in_llvmlite_have_two_sites():
    library = ctypes.CDLL(binding().ffi.lib._name)

    def site_of(name):
        def crash():
            print_native_stack_on_crash()
            getattr(library, name)(ctypes.c_void_p(8), None)

        return crash_site(isolated(crash, Limits()))[1]

    assert site_of("LLVMPY_GetValueName") == site_of("LLVMPY_GetValueName") != site_of("LLVMPY_GetLinkage")
