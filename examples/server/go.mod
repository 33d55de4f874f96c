module example.org/chessrules.git/examples/server

go 1.19

require example.org/chessrules.git v0.0.0

replace example.org/chessrules.git => ../..
