package llm

import (
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func serve(t *testing.T, handle http.HandlerFunc) *Server {
	t.Helper()
	listening := httptest.NewServer(handle)
	t.Cleanup(listening.Close)
	s, err := New(listening.URL+"/v1/", "small")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func saying(reply string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, reply) }
}

// Neither New nor the dialer's check connects to anything.
func TestOnlyLoopbackAddressesAreAccepted(t *testing.T) {
	for address, want := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://LOCALHOST:11434/v1": true, "http://[::1]:8080": true,
		"http://teacher.invalid": false, "http://192.0.2.1:8080": false, "http://localhost.invalid": false,
		"http://localhost@teacher.invalid": false, "ftp://localhost": false, "http://": false,
	} {
		if _, err := New(address, ""); (err == nil) != want {
			t.Errorf("%s: got %v", address, err)
		}
	}
	if refuseOtherMachines("tcp", "192.0.2.1:80", nil) == nil {
		t.Error("a name that resolves to another machine would be dialled")
	}
}

func TestAModelThatOllamaRunsElsewhereIsRefused(t *testing.T) {
	for model, accepted := range map[string]bool{"gemma4:cloud": false, "gpt-oss:120b-Cloud": false, "gemma4:31b": true, "wordcloud": true} {
		if _, err := New("http://127.0.0.1:11434", model); (err == nil) != accepted {
			t.Errorf("%s: got %v", model, err)
		}
	}
}

func TestOllamasRefusalOfNoModelNamesTheFlag(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"error":{"message":"model '' not found","type":"not_found_error"}}`, http.StatusNotFound)
	})
	s.model = ""
	if _, err := s.Embed(t.Context(), []string{"words"}); err == nil ||
		!strings.Contains(err.Error(), `"model '' not found". If it is Ollama, name the model with --teacher-model`) {
		t.Errorf("got %v", err)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the words were sent on") })
	s := serve(t, http.RedirectHandler(elsewhere.base.String(), http.StatusTemporaryRedirect).ServeHTTP)
	if _, err := s.Embed(t.Context(), []string{"words"}); err == nil || !strings.Contains(err.Error(), "redirect") {
		t.Errorf("got %v", err)
	}
}

func TestEmbeddingsComeBackInTheOrderAsked(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); r.URL.Path != "/v1/embeddings" || string(body) != `{"model":"small","input":["a","b"]}` {
			t.Errorf("%s was sent %s", r.URL.Path, body)
		}
		fmt.Fprint(w, `{"data":[{"index":1,"embedding":[2]},{"index":0,"embedding":[1]}]}`)
	})
	got, err := s.Embed(t.Context(), []string{"a", "b"})
	if diff := cmp.Diff([][]float32{{1}, {2}}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestLogProbabilitiesBecomeChances(t *testing.T) {
	s := serve(t, saying(`{"choices":[{"logprobs":{"content":[{"top_logprobs":[{"token":"B","logprob":-0.6931}]}]}}]}`))
	if got, err := s.Next(t.Context(), "Which?"); err != nil || math.Abs(got["B"]-0.5) > 1e-3 {
		t.Error(got, err)
	}
}

func TestAServerThatIsDownOrTalksNonsenseIsNamed(t *testing.T) {
	for want, handle := range map[string]http.HandlerFunc{
		"did not answer":       func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"status 404":           http.NotFound,
		"does not speak":       saying("<html>"),
		"0 embeddings for 1":   saying("{}"),
		"numbered its embeddi": saying(`{"data":[{"index":7,"embedding":[1]}]}`),
	} {
		s := serve(t, handle)
		if _, err := s.Embed(t.Context(), []string{"words"}); err == nil ||
			!strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), s.base.Host) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := serve(t, saying(`{"choices":[{}]}`)).Next(t.Context(), "Which?"); err == nil ||
		!strings.Contains(err.Error(), "no log probabilities") {
		t.Errorf("got %v", err)
	}
}
