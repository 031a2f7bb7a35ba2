// Handlers by type, which the inliner joins in one landing pad.
struct Refused {};
void attempt(int);

static int guarded(int step) {
  try {
    attempt(step);
  } catch (Refused &) {
    return 1;
  }
  return 0;
}

int outcome(int step) {
  try {
    return guarded(step);
  } catch (int) {
    return 2;
  }
}
