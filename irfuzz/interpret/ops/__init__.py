"""What instructions, intrinsics and attributes do."""
