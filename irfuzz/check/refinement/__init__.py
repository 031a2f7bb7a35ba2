"""Does a target refine its source?"""
