package main

func Example() {
	main()
	// Output:
	// Round 1: 1-3 4-2 bye 5
	// Round 2: 5-1 2-3 bye 4
	// Round 3: 1-2 4-5 bye 3
	// 1. Player B 3.0 (Buchholz 4.5)
	// 2. Player D 2.0 (Buchholz 6.0)
	// 3. Player A 1.5 (Buchholz 5.5)
	// 4. Player E 1.5 (Buchholz 5.0)
	// 5. Player C 1.0 (Buchholz 5.5)
}
