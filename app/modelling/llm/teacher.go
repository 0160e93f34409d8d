// Package llm talks to a pretrained model that the user runs on this
// machine, through the OpenAI-compatible API of llama.cpp or Ollama. It is sent
// learners' words, so it connects to loopback addresses and to nothing else.
package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"syscall"
	"time"

	"foothold/engine/base/fault"
)

const (
	patience      = 2 * time.Minute // the first request may wait for the model to load
	maxReplyBytes = 16 << 20
)

// cloudModel matches the tags under which a local Ollama passes requests on.
var cloudModel = regexp.MustCompile(`(?i):(.*-)?cloud\s*$`)

// Server is a model's server.
type Server struct {
	base   *url.URL
	model  string
	client *http.Client
}

// New checks the address, and connects to nothing yet. Ollama needs the model's name.
func New(address, model string) (*Server, error) {
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		return nil, fault.New(fault.Invalid, "The teacher's address %q should look like http://127.0.0.1:8080.", address)
	}
	if host := base.Hostname(); !strings.EqualFold(host, "localhost") && !isLoopback(host) {
		return nil, fault.New(fault.Invalid, "The teacher must run on this machine, at localhost, "+
			"127.0.0.1 or [::1], and %q is not a loopback address. Learners' words are sent nowhere else.", host)
	}
	if cloudModel.MatchString(model) {
		return nil, fault.New(fault.Invalid,
			"Ollama runs %q on its own servers, and would send learners' words there. Choose a model that runs on this machine.", model)
	}
	base.Path, _, _ = strings.Cut(base.Path, "/v1")
	dialer := net.Dialer{Control: refuseOtherMachines}
	return &Server{base, model, &http.Client{
		Transport:     &http.Transport{DialContext: dialer.DialContext, IdleConnTimeout: time.Second}, // with no Proxy, it uses none
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       patience,
	}}, nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback()
}

// refuseOtherMachines sees the address after it is resolved, since a hosts file can send localhost anywhere.
func refuseOtherMachines(_, address string, _ syscall.RawConn) error {
	if host, _, _ := net.SplitHostPort(address); !isLoopback(host) {
		return errors.New("that address is not on this machine")
	}
	return nil
}

// post sends a request as JSON, and reads the reply into another value.
func (s *Server) post(ctx context.Context, path string, request, reply any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, s.base.JoinPath("v1", path).String(), bytes.NewReader(body))
	if err != nil {
		return err
	}
	r.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(r)
	if err != nil {
		return s.silent(err)
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	switch {
	case err != nil:
		return s.silent(err)
	case response.StatusCode/100 == 3:
		return s.fails("answered with a redirect, which is never followed")
	case response.StatusCode != http.StatusOK:
		return s.refused(response.StatusCode, body)
	case json.Unmarshal(body, reply) != nil:
		return s.fails("does not speak the OpenAI-compatible API; it said %.80q", body)
	}
	return nil
}

func (s *Server) refused(status int, body []byte) error {
	var reply struct{ Error struct{ Message string } }
	_ = json.Unmarshal(body, &reply) // any other body is quoted as it is
	advice := ""
	if s.model == "" && strings.Contains(reply.Error.Message, "model") {
		advice = ". If it is Ollama, name the model with --teacher-model"
	}
	return s.fails("refused with status %d: %.200q%s", status, cmp.Or(reply.Error.Message, string(body)), advice)
}

func (s *Server) silent(err error) error {
	if cause, ok := errors.AsType[*url.Error](err); ok {
		err = cause.Err
	}
	return s.fails("did not answer (%w). Start its server, or use the built-in teacher", err)
}

func (s *Server) fails(format string, args ...any) error {
	return fault.New(fault.Invalid, "The teacher at %s "+format+".", append([]any{s.base.Host}, args...)...)
}
