//go:build linux

package main

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A sample is the time that something took, and its peak memory in bytes.
type sample struct {
	time   time.Duration
	memory int64
}

func (s sample) String() string {
	switch ms := s.time.Seconds() * 1000; {
	case ms >= 1000:
		return fmt.Sprintf("%.2f s", ms/1000)
	case ms >= 100:
		return fmt.Sprintf("%.0f ms", ms)
	case ms >= 1:
		return fmt.Sprintf("%.1f ms", ms)
	default:
		return fmt.Sprintf("%.2f ms", ms)
	}
}

// over is how many times longer s took than other.
func (s sample) over(other sample) float64 { return float64(s.time) / float64(other.time) }

// process times a whole process, whose output is thrown away.
func process(name string, args ...string) sample {
	cmd := exec.Command(name, args...)
	start := time.Now()
	if err := cmd.Run(); err != nil {
		log.Panicf("%s: %v", cmd, err)
	}
	return sample{time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10}
}

// race runs some jobs in turn, so that the machine's mood is the same for all.
// It gives each one's median time, and highest memory.
func race(rounds int, jobs ...func() sample) []sample {
	times, results := make([][]time.Duration, len(jobs)), make([]sample, len(jobs))
	for range rounds {
		for i, job := range jobs {
			s := job()
			times[i], results[i].memory = append(times[i], s.time), max(results[i].memory, s.memory)
		}
	}
	for i := range results {
		slices.Sort(times[i])
		results[i].time = times[i][rounds/2]
	}
	return results
}

// A way is how lines reach the program.
type way func(line string) sample

// arguments starts a process for each line.
func arguments(db string) way {
	return func(line string) sample {
		return process("./colorama", append(strings.Fields(line), "--db", db)...)
	}
}

// A prompt is a running "colorama table --json", which answers each line with one.
type prompt struct {
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	answer []byte
}

func openPrompt(db string) *prompt {
	t := &prompt{cmd: exec.Command("./colorama", "table", "--json", "--db", db)}
	t.in, t.out, t.cmd.Stderr = must(t.cmd.StdinPipe()), bufio.NewReader(must(t.cmd.StdoutPipe())), os.Stderr
	check(t.cmd.Start())
	return t
}

func (t *prompt) run(line string) sample {
	start := time.Now()
	must(fmt.Fprintln(t.in, line))
	if t.answer = must(t.out.ReadBytes('\n')); strings.HasPrefix(string(t.answer[:min(len(t.answer), 9)]), `{"error"`) {
		log.Panicf("%s: %s", line, t.answer)
	}
	return sample{time: time.Since(start)}
}

func (t *prompt) close() {
	check(t.in.Close())
	check(t.cmd.Wait())
}

// job times one of some lines: the one marked with a star. The others set the
// scene for it, and tidy up. A # stands for something new on each run.
func (run way) job(lines ...string) func() sample {
	return func() (timed sample) {
		fresh := rand.Text()
		for _, line := range lines {
			line, marked := strings.CutPrefix(strings.ReplaceAll(line, "#", fresh), "*")
			if s := run(line); marked || len(lines) == 1 {
				timed = s
			}
		}
		return timed
	}
}
