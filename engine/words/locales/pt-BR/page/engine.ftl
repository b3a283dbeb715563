not-started = o motor não iniciou
stopped = o motor parou
