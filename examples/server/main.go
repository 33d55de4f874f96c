// Server is a game server built on libchessrules. docs/server.md describes it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// clientTimeout is how long a client may take to send a request, or to take in a reply.
const clientTimeout = 15 * time.Second

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the `address` to serve on")
	path := flag.String("db", "games.db", "the SQLite `file` that holds the games")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := serve(*address, *path); err != nil {
		log.Fatal(err)
	}
}

func serve(address, path string) error {
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	// Listening comes first, so that no clock runs unless the players can be served.
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	store, err := openStore(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer store.close()
	cache, err := openGameCache(store)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}

	server := &http.Server{
		Handler:        routes(cache),
		ReadTimeout:    clientTimeout,
		IdleTimeout:    2 * time.Minute,
		WriteTimeout:   2 * clientTimeout,
		MaxHeaderBytes: 16 << 10,
		BaseContext:    func(net.Listener) context.Context { return stopping },
		ConnContext: func(ctx context.Context, connection net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, connection)
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Printf("Serving http://%s/ with the games in %s\n", listener.Addr(), path)

	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ticks:
			cache.noteUptime()
		case err := <-failed:
			return err
		case <-stopping.Done():
			cache.noteUptime()
			grace, cancel := context.WithTimeout(context.Background(), time.Second)
			defer cancel()
			server.Shutdown(grace) // Whatever it cuts short was not acknowledged.
			return nil
		}
	}
}
