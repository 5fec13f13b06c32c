package db

import (
	"encoding/binary"
	"math"
)

// A packer writes derived figures as varints, which read back many times faster
// than columns or JSON.
type packer []byte

func (p *packer) put(numbers ...int64) {
	for _, n := range numbers {
		*p = binary.AppendVarint(*p, n)
	}
}

func (p *packer) putFloat(x float64) { p.put(int64(math.Float64bits(x))) }

func (p *packer) putBytes(data []byte) {
	p.put(int64(len(data)))
	*p = append(*p, data...)
}

// A reader reads what a packer wrote. Past any damage it reads zeros, and is never done.
type reader struct {
	data []byte
	at   int
	bad  bool
}

func (r *reader) done() bool { return !r.bad && r.at == len(r.data) }

// next is [binary.Varint], in half the time.
func (r *reader) next() int64 {
	var n uint64
	for shift := uint(0); r.at < len(r.data); shift += 7 {
		b := r.data[r.at]
		r.at++
		if n |= uint64(b&0x7f) << shift; b < 0x80 {
			return int64(n>>1) ^ -int64(n&1)
		}
	}
	r.bad = true
	return 0
}

func (r *reader) float() float64 { return math.Float64frombits(uint64(r.next())) }

// length reads a number of things that each take at least a byte.
func (r *reader) length() int {
	n := r.next()
	if n < 0 || n > int64(len(r.data)-r.at) {
		r.bad = true
		return 0
	}
	return int(n)
}

func (r *reader) bytes() []byte {
	size := r.length()
	r.at += size
	return r.data[r.at-size : r.at]
}
