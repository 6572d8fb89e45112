'use client';

import { useEffect } from 'react';

/** Plays each `data-reveal` block's entrance once, as it comes into view. Nothing is hidden while it waits. */
export function RevealOnScroll(): null {
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        target.classList.add('animate-rise');
        observer.unobserve(target);
      }
    });
    for (const block of document.querySelectorAll('[data-reveal]')) {
      if (block.getBoundingClientRect().top > window.innerHeight) observer.observe(block);
    }
    return (): void => observer.disconnect();
  }, []);
  return null;
}
