suites += []
