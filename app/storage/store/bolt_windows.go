package store

import "os"

// abandon frees a file that bbolt has left locked.
func abandon(file *os.File) { _ = file.Close() }
