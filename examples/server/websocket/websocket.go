// Package websocket is the little of RFC 6455 that the server needs, since Go's standard library has
// none: text messages that come in one frame.
package websocket

import (
	"bufio"
	"crypto/sha1"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"strings"
	"time"
)

// The first byte of a frame that is a whole message.
const textFrame, closeFrame, pingFrame, pongFrame = 0x81, 0x88, 0x89, 0x8a

// In the second byte, a length up to shortLength is the length itself.
const masked, shortLength = 0x80, 125

const (
	sendTimeout                  = 30 * time.Second
	maxFromClient, maxFromServer = 4096, 1 << 24 // Bytes in a message.
)

// A Conn may be sent to by one goroutine while another receives from it.
type Conn struct {
	connection net.Conn
	reader     *bufio.Reader
	isClient   bool
}

// Requested says whether a request opens a WebSocket.
func Requested(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket") &&
		r.Header.Get("Sec-WebSocket-Version") == "13" && r.Header.Get("Sec-WebSocket-Key") != ""
}

// Accept takes over the connection of a request.
func Accept(w http.ResponseWriter, r *http.Request) (*Conn, error) {
	connection, buffers, err := w.(http.Hijacker).Hijack()
	if err != nil {
		return nil, err
	}
	connection.SetDeadline(time.Time{})
	proof := sha1.Sum([]byte(r.Header.Get("Sec-WebSocket-Key") + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"))
	// If this fails, so does whatever the caller does next.
	fmt.Fprintf(connection, "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"+
		"Sec-WebSocket-Accept: %s\r\n\r\n", base64.StdEncoding.EncodeToString(proof[:]))
	return &Conn{connection, buffers.Reader, false}, nil
}

// Dial opens a WebSocket at an http: address. It is for tests of one's own server, as it masks nothing.
func Dial(url string) (*Conn, error) {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Upgrade": {"websocket"}, "Connection": {"Upgrade"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="}}
	connection, err := net.Dial("tcp", request.Host)
	if err != nil {
		return nil, err
	}
	request.Write(connection) // If this fails, so does the reading.
	reader := bufio.NewReader(connection)
	response, err := http.ReadResponse(reader, request)
	if err == nil && response.StatusCode != http.StatusSwitchingProtocols {
		err = errors.New(response.Status)
	}
	if err != nil {
		connection.Close()
		return nil, err
	}
	return &Conn{connection, reader, true}, nil
}

// Close ends the connection, and with it a Receive that is waiting.
func (c *Conn) Close() { c.connection.Close() }

// Send sends one text message.
func (c *Conn) Send(text []byte) error { return c.send(textFrame, text) }

func (c *Conn) send(kind byte, payload []byte) error {
	frame := append(make([]byte, 0, 14+len(payload)), kind)
	switch length := len(payload); {
	case length <= shortLength:
		frame = append(frame, byte(length))
	case length <= math.MaxUint16:
		frame = binary.BigEndian.AppendUint16(append(frame, shortLength+1), uint16(length))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, shortLength+2), uint64(length))
	}
	if c.isClient {
		frame[1] |= masked
		frame = append(frame, 0, 0, 0, 0)
	}
	c.connection.SetWriteDeadline(time.Now().Add(sendTimeout))
	_, err := c.connection.Write(append(frame, payload...))
	return err
}

// Receive waits for the next text message.
func (c *Conn) Receive() ([]byte, error) {
	for {
		kind, payload, err := c.receive()
		switch {
		case err != nil:
			return nil, err
		case kind == textFrame:
			return payload, nil
		case kind == pingFrame:
			c.send(pongFrame, payload)
		case kind == closeFrame:
			c.send(closeFrame, nil)
			return nil, io.EOF
		case kind != pongFrame:
			return nil, errors.New("a message is not text in one frame")
		}
	}
}

func (c *Conn) receive() (kind byte, payload []byte, err error) {
	read := func(count uint64) []byte {
		bytes := make([]byte, count)
		if err == nil {
			_, err = io.ReadFull(c.reader, bytes)
		}
		return bytes
	}
	head := read(2)
	length := uint64(head[1] &^ masked)
	switch length {
	case shortLength + 1:
		length = uint64(binary.BigEndian.Uint16(read(2)))
	case shortLength + 2:
		length = binary.BigEndian.Uint64(read(8))
	}
	if length > maxFromServer || length > maxFromClient && !c.isClient {
		return 0, nil, errors.New("a message is too long")
	}
	if head[1]&masked == 0 {
		payload = read(length)
		return head[0], payload, err
	}
	mask := read(4)
	payload = read(length)
	for i := range payload {
		payload[i] ^= mask[i%4]
	}
	return head[0], payload, err
}
