package vault

import "sync"

// KeyCache remembers a data folder's key once it has been given. It is safe for concurrent use.
type KeyCache struct {
	// Ask, if not nil, gets the passphrase when one turns out to be needed.
	Ask func() (string, error)

	mu     sync.Mutex
	key    *Key
	byCode bool
}

// Unlock tries the key that it has, or else the passphrase or recovery code given, or else one from Ask.
func (c *KeyCache) Unlock(ring Ring, given string) (key *Key, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.key.Fits(ring) {
		return c.key, nil
	}
	if given == "" && c.Ask != nil {
		given, err = c.Ask()
		if err != nil {
			return nil, err
		}
	}
	key, byCode, err := ring.Unlock(given)
	if err == nil {
		c.key, c.byCode = key, byCode
	}
	return key, err
}

// Key returns nil if none has been given.
func (c *KeyCache) Key() *Key {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.key
}

// Remember replaces the key, and notes whether the recovery code led to it.
func (c *KeyCache) Remember(key *Key, byCode bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.key, c.byCode = key, byCode
}

// Recovered reports whether the recovery code led to the key.
func (c *KeyCache) Recovered() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byCode
}
