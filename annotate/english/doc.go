// Package english annotates English text with trained, embedded models.
package english
