module example.org/chessrules.git

go 1.19
