package offline_test

import (
	"cmp"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"

	"foothold/app/modelling/llm"
	"foothold/engine/modelling/misconception"
)

// startLlama runs llama.cpp's server on loopback with the GGUF file that a
// variable names, and waits until a request succeeds.
func startLlama(b *testing.B, variable string, ready func(*llm.Server) error, flags ...string) *llm.Server {
	program, err := exec.LookPath(cmp.Or(os.Getenv("FOOTHOLD_LLAMA_SERVER"), "llama-server"))
	if err != nil || os.Getenv(variable) == "" {
		b.Skipf("This needs llama-server on the PATH or in FOOTHOLD_LLAMA_SERVER, and a GGUF file in %s.", variable)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	address := free.Addr().String()
	host, port, _ := net.SplitHostPort(address)
	_ = free.Close()
	llama := exec.CommandContext(b.Context(), program, append(flags, "--model", os.Getenv(variable), "--host", host, "--port", port)...)
	if err := llama.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = llama.Wait() })
	server, err := llm.New("http://"+address, "")
	if err != nil {
		b.Fatal(err)
	}
	for start := time.Now(); ready(server) != nil; time.Sleep(200 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			b.Fatal(ready(server))
		}
	}
	return server
}

// No setting of the pretrained teachers was tuned.
func BenchmarkMisconceptionEmbeddings(b *testing.B) {
	pupils, algebra := readPublic(b, "map.csv"), withoutTopics(readPublic(b, "mae.csv"))
	pupils.Examples, _ = sample(pupils.Examples, 60, 0)
	server := startLlama(b, "FOOTHOLD_EMBEDDING_GGUF", func(s *llm.Server) error {
		_, err := s.Embed(b.Context(), []string{"ready"})
		return err
	}, "--embeddings")
	for _, t := range []struct {
		name    string
		teacher misconception.Teacher
	}{{"builtin", misconception.Ensemble{}}, {"embeddings", &misconception.Embeddings{Embed: server.Embed}}} {
		b.Run("map/"+t.name, func(b *testing.B) { runStudy(b, pupils, misconception.Study{Teacher: t.teacher, Spent: isTuningText}) })
		b.Run("mae/"+t.name, func(b *testing.B) { runStudy(b, algebra, misconception.Study{Teacher: t.teacher}) })
	}
}

// Each row costs a language model's reading of it, so this takes only ten labels.
func BenchmarkMisconceptionLabelScores(b *testing.B) {
	all := withoutTopics(readPublic(b, "mae.csv"))
	m := misconception.Material{Examples: all.Examples[:40], Descriptions: map[string]string{}}
	for _, example := range m.Examples {
		m.Descriptions[example.Label] = all.Descriptions[example.Label]
	}
	server := startLlama(b, "FOOTHOLD_CHAT_GGUF", func(s *llm.Server) error {
		_, err := s.Next(b.Context(), "Ready?")
		return err
	}, "--ctx-size", "2048")
	scores := &misconception.LabelScores{Next: server.Next}
	if _, _, err := misconception.Train(b.Context(), m, misconception.Options{Teacher: scores}); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(scores.Say, "say")
}
