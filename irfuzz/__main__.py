"""`python -m irfuzz`"""

from irfuzz.cli import main

main()
